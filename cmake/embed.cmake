# Writes OUTPUT, a C file that holds each of FILES (separated by |) for host/base/embedded.h.
string(REPLACE "|" ";" paths "${FILES}")
set(arrays "")
set(table "")
foreach(path IN LISTS paths)
    get_filename_component(name "${path}" NAME)
    string(MAKE_C_IDENTIFIER "file_${name}" array)
    file(READ "${path}" hex HEX)
    string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")
    string(APPEND arrays "static const unsigned char ${array}[] = {${bytes}0};\n")
    string(APPEND table "    {\"${name}\", ${array}},\n")
endforeach()
file(WRITE "${OUTPUT}" "#include \"base/embedded.h\"\n${arrays}"
     "const struct embedded_file embedded_files[] = {\n${table}    {0, 0},\n};\n")
