/* As much of OpenCL C as the kernels use, in CUDA C++. It is for compiling, and is never run.
 *
 * Where NVIDIA's OpenCL driver has a choice, as for mad24 and the native functions, this takes the
 * nearest thing that CUDA has. Constant memory becomes global memory.
 */
typedef unsigned char uchar;
typedef unsigned short ushort;
typedef unsigned int uint;
typedef unsigned long ulong;

#define INLINE __device__ __forceinline__
#define __kernel extern "C" __global__
#define restrict __restrict__
#define __asm__ asm
#define barrier(fences) __syncthreads()

/* Work-items */

INLINE size_t get_local_id(int)
{
    return threadIdx.x;
}
INLINE size_t get_local_size(int)
{
    return blockDim.x;
}
INLINE size_t get_global_size(int)
{
    return gridDim.x * blockDim.x;
}

/* The OpenCL driver passes a launch's offset in this register. */
INLINE size_t get_global_id(int)
{
    uint offset;
    asm("mov.b32 %0, %%envreg3;" : "=r"(offset));
    return offset + blockIdx.x * blockDim.x + threadIdx.x;
}

/* Halves. They have only a * b + c, which is inline PTX, so only the assembler sees into it. */

struct half {
    ushort bits;
    half() = default;
    INLINE half(float value)
    {
        asm("cvt.rn.f16.f32 %0, %1;" : "=h"(bits) : "f"(value));
    }
    INLINE half(int value) : half((float)value)
    {
    }
    INLINE explicit operator int() const
    {
        int value;
        asm("cvt.rzi.s32.f16 %0, %1;" : "=r"(value) : "h"(bits));
        return value;
    }
};

template <class T> struct product {
    T a, b;
};

INLINE product<half> operator*(half a, half b)
{
    return {a, b};
}

INLINE half operator+(product<half> factors, half sum)
{
    asm("fma.rn.f16 %0, %1, %2, %0;" : "+h"(sum.bits) : "h"(factors.a.bits), "h"(factors.b.bits));
    return sum;
}

/* Vectors */

enum {
    lane_x,
    lane_y,
    lane_z,
    lane_w
};

#define FOR_LANES(count) _Pragma("unroll") for (int i = 0; i < (count); i++)

template <class T, int N> struct alignas(sizeof(T) * N > 16 ? 16 : sizeof(T) * N) vector {
    typedef T scalar;
    T lane[N];

    vector() = default;
    template <class S> INLINE explicit vector(S value)
    {
        FOR_LANES(N) lane[i] = (T)value;
    }
    template <class A, class B, class... Rest> INLINE vector(A a, B b, Rest... rest)
    {
        fill<0>(a, b, rest...);
    }

    template <int At> INLINE void fill()
    {
        static_assert(At == N, "a literal must fill its vector");
    }
    template <int At, class S, class... Rest> INLINE void fill(S value, Rest... rest)
    {
        lane[At] = (T)value;
        fill<At + 1>(rest...);
    }
    template <int At, int M, class... Rest> INLINE void fill(vector<T, M> piece, Rest... rest)
    {
        FOR_LANES(M) lane[At + i] = piece.lane[i];
        fill<At + M>(rest...);
    }

    template <int... Places> INLINE vector<T, sizeof...(Places)> pick() const
    {
        return {lane[Places]...};
    }
    template <int Which> INLINE vector<T, N / 2> part() const
    {
        vector<T, N / 2> result;
        FOR_LANES(N / 2) result.lane[i] = lane[Which * N / 2 + i];
        return result;
    }
};

#define VECTOR vector<T, N>
#define ON_VECTORS template <class T, int N> INLINE VECTOR

#define OPERATOR(sign)                                                                             \
    ON_VECTORS operator sign(VECTOR a, VECTOR b)                                                   \
    {                                                                                              \
        FOR_LANES(N) a.lane[i] = (T)(a.lane[i] sign b.lane[i]);                                    \
        return a;                                                                                  \
    }                                                                                              \
    ON_VECTORS operator sign(VECTOR a, typename VECTOR::scalar b)                                  \
    {                                                                                              \
        return a sign VECTOR(b);                                                                   \
    }                                                                                              \
    ON_VECTORS operator sign(typename VECTOR::scalar a, VECTOR b)                                  \
    {                                                                                              \
        return VECTOR(a) sign b;                                                                   \
    }                                                                                              \
    ON_VECTORS operator sign##=(VECTOR &a, VECTOR b)                                               \
    {                                                                                              \
        return a = a sign b;                                                                       \
    }

#define TYPE(name, count)                                                                          \
    typedef vector<name, count> cl_##name##count;                                                  \
    INLINE cl_##name##count as_##name##count(cl_##name##count value)                               \
    {                                                                                              \
        return value;                                                                              \
    }
#define TYPES(name) TYPE(name, 2) TYPE(name, 4) TYPE(name, 8) TYPE(name, 16)

/* clang-format off */
OPERATOR(+) OPERATOR(-) OPERATOR(*) OPERATOR(/)
TYPES(float) TYPES(double) TYPES(half) TYPES(char) TYPES(short) TYPES(int) TYPES(uint) TYPES(long)

INLINE product<cl_half2> operator*(cl_half2 a, cl_half2 b) { return {a, b}; }
/* clang-format on */

INLINE cl_half2 operator+(product<cl_half2> factors, cl_half2 sum)
{
    asm("fma.rn.f16x2 %0, %1, %2, %0;"
        : "+r"(*(uint *)&sum)
        : "r"(*(uint *)&factors.a), "r"(*(uint *)&factors.b));
    return sum;
}

/* Built-in functions */

INLINE float mad(float a, float b, float c)
{
    return fmaf(a, b, c);
}
INLINE double mad(double a, double b, double c)
{
    return fma(a, b, c);
}
ON_VECTORS mad(VECTOR a, VECTOR b, VECTOR c)
{
    FOR_LANES(N) a.lane[i] = mad(a.lane[i], b.lane[i], c.lane[i]);
    return a;
}
ON_VECTORS fma(VECTOR a, VECTOR b, VECTOR c)
{
    return mad(a, b, c);
}
ON_VECTORS min(VECTOR a, VECTOR b)
{
    FOR_LANES(N) a.lane[i] = min(a.lane[i], b.lane[i]);
    return a;
}
ON_VECTORS max(VECTOR a, VECTOR b)
{
    FOR_LANES(N) a.lane[i] = max(a.lane[i], b.lane[i]);
    return a;
}

#define mad24(a, b, c) (__mul24(a, b) + (c))
#define mul_hi __umulhi
#define clz __clz
#define native_rsqrt rsqrtf
#define native_exp2 exp2f
#define native_cos __cosf
#define atomic_add atomicAdd

INLINE uint as_uint(uint value)
{
    return value;
}
INLINE uint as_uint(float value)
{
    return __float_as_uint(value);
}

template <int N, class T> INLINE VECTOR load(size_t index, const T *from)
{
    VECTOR result;
    FOR_LANES(N) result.lane[i] = from[index * N + i];
    return result;
}
#define vload4 load<4>
#define vload8 load<8>

INLINE cl_float8 convert_float8(cl_uint8 value)
{
    cl_float8 result;
    FOR_LANES(8) result.lane[i] = value.lane[i];
    return result;
}

/* Images */

typedef unsigned long long image2d_t;
typedef int sampler_t;
enum {
    CLK_NORMALIZED_COORDS_FALSE,
    CLK_ADDRESS_CLAMP_TO_EDGE,
    CLK_FILTER_NEAREST,
    CLK_FILTER_LINEAR
};

INLINE cl_float4 read_imagef(image2d_t image, sampler_t, cl_float2 at)
{
    float4 texel = tex2D<float4>(image, at.lane[0], at.lane[1]);
    return {texel.x, texel.y, texel.z, texel.w};
}
