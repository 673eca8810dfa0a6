#include "opengl/device.h"

#include "base/file.h"
#include "opengl/api.h"
#include "opengl/context.h"
#include "probe/backend.h"
#include "results/card.h"

#include <string.h>

/* From GL_EXT_memory_object. */
enum {
    DEVICE_UUID_COUNT = 0x9596,
    DEVICE_UUID = 0x9597
};

static const char *text_of(struct arena *arena, GLenum name)
{
    const GLubyte *text = gl.GetString(name);
    return text ? text_clean(arena, (const char *)text) : "";
}

static GLint number_of(GLenum name)
{
    GLint number = 0;
    gl.GetIntegerv(name, &number);
    return number;
}

/* OpenGL has no query for this. A layer such as zink names the renderer below it. */
static bool is_software(const char *renderer)
{
    static const char *const names[] = {"llvmpipe",
                                        "softpipe",
                                        "SWR (",
                                        "SwiftShader",
                                        "Software Rasterizer",
                                        "Microsoft Basic Render",
                                        "GDI Generic"};
    bool is = false;
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        is |= text_contains_any_case(renderer, names[i]);
    }
    return is;
}

/* "Mesa 22.3.6" for "4.5 (Core Profile) Mesa 22.3.6". */
static const char *driver_in(const char *version)
{
    static const char *const fillers[] = {" (Core Profile)", " Core Profile Context", " - Build"};
    const char *driver = version + strcspn(version, " ");
    for (size_t i = 0; i < COUNT_OF(fillers); i++) {
        driver += text_starts_with(driver, fillers[i]) ? strlen(fillers[i]) : 0;
    }
    return *driver ? driver + 1 : version;
}

/* Such as "0000:03:00.0"; empty for a device that is not on a PCI bus. */
static const char *address_of(struct arena *arena, const char *device_file)
{
    static const char form[] = "0000:00:00.0";
    const char *link =
        text_format(arena, "%s/class/drm/%s/device", file_sysfs(), file_name(device_file));
    const char *name = file_name(platform_real_path(arena, link));
    return strlen(name) >= strlen(form) && !name[strspn(name, "0123456789abcdef:.")] ? name : "";
}

static void describe(struct arena *arena, const char *renderer, struct properties *properties)
{
    const char *version = text_of(arena, GL_VERSION);
    const struct property rows[] = {
        {"device_name", renderer},
        {"device_type", is_software(renderer) ? "CPU" : "GPU"},
        {"device_vendor", text_of(arena, GL_VENDOR)},
        {"device_version", text_join(arena, "OpenGL", " ", version)},
        {"driver_version", driver_in(version)},
        {"opengl.renderer", renderer},
        {"opengl.version", version},
        {PROPERTY_OPENGL_DRIVER, driver_in(version)},
        {TRAITS_TESSELLATES, number_of(GL_MAJOR_VERSION) >= 4 && gl.PatchParameteri ? "1" : "0"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        properties_set(arena, properties, rows[i].key, rows[i].value);
    }
}

const char *opengl_open_device(struct arena *arena, size_t device, struct properties *properties)
{
    const char *file = context_device_file(device);
    const char *address = file ? address_of(arena, file) : "";
    if (*address) {
        properties_set(arena, properties, PROPERTY_DEVICE_ADDRESS, address);
    }
    const char *failure = context_open(arena, device);
    failure = failure ? failure : opengl_take_functions(arena);
    if (failure) {
        return failure;
    }
    /* Mesa does this for a card that it has no driver for. The figures would not be that card's. */
    const char *renderer = text_of(arena, GL_RENDERER);
    if (file && is_software(renderer)) {
        return "the driver would draw on the processor in the card's place";
    }
    describe(arena, renderer, properties);
    return NULL;
}

static bool has_extension(const char *name)
{
    for (GLint i = number_of(GL_NUM_EXTENSIONS); i-- > 0;) {
        const GLubyte *extension = gl.GetStringi(GL_EXTENSIONS, (GLuint)i);
        if (extension && text_is((const char *)extension, name)) {
            return true;
        }
    }
    return false;
}

/* A context that spans several cards is none of them. */
const char *opengl_device_uuid(struct arena *arena)
{
    unsigned char uuid[BACKEND_UUID_BYTES] = {0};
    if (gl.GetUnsignedBytei_vEXT && has_extension("GL_EXT_memory_object") &&
        number_of(DEVICE_UUID_COUNT) == 1) {
        gl.GetUnsignedBytei_vEXT(DEVICE_UUID, 0, uuid);
    }
    return backend_uuid_text(arena, uuid);
}
