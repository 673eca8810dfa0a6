# shellcheck shell=bash
# For the packages that link libcsv and cJSON in: their sources, their builds and their notices.
# It needs Debian or Ubuntu. The sources are kept below $OUT.

# get_source SOURCE-PACKAGE BINARY-PACKAGE
# With a list of sources of its own, apt needs no change to the system's.
get_source() (
    local pool
    pool=$(apt-get download --print-uris "$2" | cut -d"'" -f2)
    mkdir -p "$OUT/$1/lists/partial" && cd "$OUT/$1" || exit
    # shellcheck disable=SC2016
    apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' 'Created-By: Packages' |
        grep -F " ${pool%%pool/*} " | sort -u >sources.list
    local apt=(apt-get -qq -o Dir::Etc::SourceList="$PWD/sources.list" -o Dir::Etc::SourceParts=-
        -o Dir::State::Lists="$PWD/lists" -o Dir::Cache="$PWD" -o APT::Sandbox::User="$(id -un)")
    "${apt[@]}" update
    "${apt[@]}" source --download-only "$1"
    # This also applies the distribution's patches, which include its security fixes.
    rm -rf source && dpkg-source -q --no-check --no-copy -x "$1"_*.dsc source
)

get_sources() {
    need make cmake opencl-c-headers libegl-dev libcsv-dev libcjson-dev xz-utils dpkg-dev
    [[ -e $OUT/libcsv/source/libcsv.c ]] || get_source libcsv libcsv-dev
    [[ -e $OUT/cjson/source/cJSON.c ]] || get_source cjson libcjson-dev
}

# build_linked_in FOLDER COMPILER [CMAKE-OPTION...]: builds both libraries, and waveprobe with them.
build_linked_in() {
    local work=$1
    mkdir -p "$work"/include/{cjson,GL}
    cp -u /usr/include/GL/glcorearb.h "$work/include/GL"
    cp -ru /usr/include/{CL,EGL,KHR} "$OUT/libcsv/source/csv.h" "$work/include"
    cp -u "$OUT/cjson/source/cJSON.h" "$work/include/cjson"
    "$2" -O2 -c "$OUT/libcsv/source/libcsv.c" -I"$work/include" -o "$work/libcsv.o"
    "$2" -O2 -DCJSON_HIDE_SYMBOLS -D__USE_MINGW_ANSI_STDIO=1 -c "$OUT/cjson/source/cJSON.c" -o "$work/cjson.o"
    build "$work" --no-warn-unused-cli "${@:3}" -DWAVEPROBE_STRICT="${WAVEPROBE_STRICT:-OFF}" \
        -D{OPENCL,OPENGL,EGL,CSV,CJSON}_INCLUDE_DIR="$work/include" \
        -DCSV_LIBRARY="$work/libcsv.o" -DCJSON_LIBRARY="$work/cjson.o"
}

# version_built_in FOLDER
version_built_in() {
    sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' "$1/CMakeCache.txt"
}

# add_notices FOLDER RUNTIME TERMS FILE: names the compiler's runtime, and copies its terms to that file.
add_notices() {
    rm -rf "$1" && mkdir "$1"
    sed "s/@RUNTIME@/$2/; s/@TERMS@/$4/" "$SOURCE/packaging/notices.txt" >"$1/README.txt"
    cp "$3" "$1/$4"
    cp /usr/share/doc/libcsv-dev/copyright "$1/libcsv.txt"
    cp /usr/share/doc/libcjson-dev/copyright "$1/cjson.txt"
    cp /usr/share/doc/opencl-c-headers/copyright "$1/opencl-headers.txt"
    cp /usr/share/doc/libegl-dev/copyright "$1/opengl-headers.txt"
    cp /usr/share/common-licenses/LGPL-2.1 "$1/LGPL-2.1.txt"
    cp /usr/share/common-licenses/Apache-2.0 "$1/Apache-2.0.txt"
    cp "$OUT"/libcsv/libcsv_*.tar.*z "$1"
    tar -czf "$1/waveprobe-source.tar.gz" -C "$SOURCE" --owner=0 --group=0 --numeric-owner \
        CMakeLists.txt README.md CHANGELOG.md docs bench cmake host kernels packaging scripts
}
