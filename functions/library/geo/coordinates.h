/* Positions on the globe, in degrees. */
#ifndef KILN_GEO_COORDINATES_H
#define KILN_GEO_COORDINATES_H

#include "kiln.h"

#include <math.h>

enum { GEO_MAX_LATITUDE = 90, GEO_MAX_LONGITUDE = 180 };

/* False for NaN too. */
static inline bool geo_is_position(double latitude, double longitude) {
    return fabs(latitude) <= GEO_MAX_LATITUDE && fabs(longitude) <= GEO_MAX_LONGITUDE;
}

#endif
