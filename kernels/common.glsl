/* Precedes every shader. One source holds all the stages of a draw. It is built once for each, after
 * a #version line and one of VERTEX_STAGE, CONTROL_STAGE, EVALUATION_STAGE and PIXEL_STAGE. The
 * version is 330 core, or 400 core for a draw of patches, and neither can continue a line.
 *
 * The host compares every pixel of the picture with its own reference. */
uniform uint iterations;   /* the passes through the timed loop, or the layers that are drawn */
uniform uint frame;        /* the draws of this point so far */
uniform uint screen_width;
uniform uint bands;        /* the instances in each layer, of which each draws a band of rows */
uniform uint arguments[8]; /* the point's own */
uniform uint input_words;
uniform usampler2D input_table;

/* The point's input, which repeats. */
uint input_word(uint item)
{
    uint place = item % input_words;
    return texelFetch(input_table, ivec2(place % INPUT_WIDTH, place / INPUT_WIDTH), 0).x;
}

/* The position for a place that is given in pixels, at a depth from 0 to 1. */
vec4 on_screen(vec2 place, float depth)
{
    return vec4((place + MARGIN) * (2.0 / SPAN) - 1.0, 2.0 * depth - 1.0, 1.0);
}

#ifdef VERTEX_STAGE
layout(location = 0) in uint id; /* the vertex's number in its instance */

/* A corner of one triangle that covers any screen. Two triangles would share an edge, and the waves
 * along it would be partly empty. */
vec2 covering_corner()
{
    return vec2(id == 1u, id == 2u) * (SPAN - 2.0 * MARGIN) - MARGIN / 2.0;
}

/* The band of this instance. Old cards have no quick integer division. */
float band()
{
    return floor(mod(float(gl_InstanceID) + 0.5, float(bands)));
}
#endif

#ifdef PIXEL_STAGE
/* The pixel's number, counted row after row. */
uint pixel_item()
{
    return uint(gl_FragCoord.y) * screen_width + uint(gl_FragCoord.x);
}
#endif
