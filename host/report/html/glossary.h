/* The meanings of "inconclusive" and the like, which the buttons of format/explained.h open. Each
 * is a popover. A browser without popovers shows them all where they stand in the page. */
#ifndef WAVEPROBE_HTML_GLOSSARY_H
#define WAVEPROBE_HTML_GLOSSARY_H

#include <stdio.h>

void glossary_print(FILE *stream);

#endif
