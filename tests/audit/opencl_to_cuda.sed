# Rewrites what C++ can't parse in a preprocessed kernel. opencl_on_cuda.cuh supplies the rest.
/^#pragma OPENCL/d
s/__attribute__\(\(always_inline\)\)//g
s/__attribute__\(\(reqd_work_group_size\(([0-9]+), 1, 1\)\)\)$/extern "C" __launch_bounds__(\1)/
/^extern "C"/ {
    N
    s/\n__kernel/ __global__/
}

# A vector's literal becomes a constructor. Its type gets a prefix, since CUDA has the same names.
s/\(((float|double|half|char|short|int|uint|long)(2|4|8|16))\) ?\(/\1(/g
s/\b(float|double|half|char|short|int|uint|long)(2|4|8|16)\b/cl_&/g

# Components.
s/\.lo\b/.part<0>()/g
s/\.hi\b/.part<1>()/g
s/\.s([0-7])\b/.lane[\1]/g
s/\.([xyzw])\b/.lane[lane_\1]/g
s/\.([xyzw])([xyzw])\b/.pick<lane_\1, lane_\2>()/g
s/\.([xyzw])([xyzw])([xyzw])([xyzw])\b/.pick<lane_\1, lane_\2, lane_\3, lane_\4>()/g

# Address spaces. Local memory whose size the host chooses is no argument in CUDA.
/, __local uint \*\w+\)$/ {
    N
    s/, __local uint \*(\w+)\)\n\{/) { extern __shared__ uint \1[];/
}
s/\b__local\b/__shared__/g
s/\b__(global|constant|read_only)\b//g
