/*
 * What `kiln pack` adds to the end of the stand-alone program, to make it one bundle's: the
 * bundle's plug-in library if it has one, a list of texts, and this footer. Each text ends in a
 * zero byte. The first is the bundle's name and version, and the others are pairs, as in
 * kiln_offered.
 */
#ifndef KILN_STREAM_APPENDIX_H
#define KILN_STREAM_APPENDIX_H

#include <stdint.h>

#define STREAM_APPENDIX_MARK "kiln-ap1"

typedef struct stream_footer {
    uint32_t plugin_size;
    uint32_t texts_size;
    uint32_t own_count; /* of the pairs, the last, whose functions are the plug-in's */
    char mark[sizeof STREAM_APPENDIX_MARK - 1];
} stream_footer;

#endif
