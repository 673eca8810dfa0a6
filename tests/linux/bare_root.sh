#!/usr/bin/env bash
# The x86-64 file alone, in a root that has only glibc and a driver under NVIDIA's library name.
# Intel's CPU runtime plays that driver. Usage: bare_root.sh PROGRAM
# shellcheck source=tests/support/cli.sh
. "$SOURCE/tests/support/cli.sh"

driver=root/usr/local/nvidia/lib64
mkdir -p $driver root/{lib64,usr/bin,lib/x86_64-linux-gnu}
cp -L /lib64/ld-linux-x86-64.so.2 root/lib64
cp -L /lib/x86_64-linux-gnu/lib{c.so.6,m.so.6,dl.so.2,pthread.so.0,rt.so.1} root/lib/x86_64-linux-gnu
cp /usr/bin/env root/usr/bin
cp -P "$DRIVERS"/intel/lib/lib{imf,svml,irng,intlc,gcc_s,stdc++,tbb,tbbmalloc,z}.so* $driver
find "$DRIVERS/intel/lib/intel-ocl-cpu" -type f -exec cp -t $driver {} +
mv $driver/libintelocl.so.* $driver/libnvidia-opencl.so.1
cp "$1" root/waveprobe
same "$(find root -name 'libOpenCL*' -o -name '*.icd' -o -name 'libcsv*' -o -name 'libcjson*')" '' "what the root should lack"

alone() {
    bash "$SOURCE/tests/support/in_root.sh" "$WORK/root" env -i CL_CONFIG_CPU_VECTORIZER_MODE=8 /waveprobe "$@"
}

until_answered run 'wavefront.size fp64.fp32_rate' exits 0 alone run vliw branch wavefront lds fp64 --quick -o run
has out 'The report is'
lacks run/findings.csv failed
is run wavefront.size 8
measured run fp64.fp32_rate
has run/report.html '<svg'

mkdir again && cp run/{run,samples}.csv again
exits 0 alone analyze again
cmp {run,again}/findings.csv
exits 0 alone report run -o both.html
exits 0 alone summary both.html
has out 'Wavefront size      8'
