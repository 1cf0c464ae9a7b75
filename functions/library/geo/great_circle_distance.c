#include "library/geo/coordinates.h"

static const double earth_radius_km = 6371.01;
static const double radians_a_degree = 0.017453292519943295;

/* The arctangent form, which stays accurate for both near and opposite points. */
static kiln_status great_circle_distance(kiln_call *call, const kiln_value *arg) {
    if (!geo_is_position(arg[0].real, arg[1].real) || !geo_is_position(arg[2].real, arg[3].real))
        return KILN_OK;
    double from = arg[0].real * radians_a_degree;
    double to = arg[2].real * radians_a_degree;
    double across = arg[1].real * radians_a_degree - arg[3].real * radians_a_degree;

    double east = cos(to) * sin(across);
    double north = cos(from) * sin(to) - sin(from) * cos(to) * cos(across);
    double up = sin(from) * sin(to) + cos(from) * cos(to) * cos(across);
    double angle = atan2(sqrt(east * east + north * north), up);
    return kiln_return(call, kiln_double(angle * earth_radius_km));
}

const kiln_function kiln_fn_great_circle_distance = {
    .name = "great_circle_distance",
    .doc = "The kilometres between two points given in degrees, on a sphere of radius 6371.01 km. "
           "A latitude beyond ±90, a longitude beyond ±180, or NaN gives NULL.",
    .forms = {{"(lat1 double, lon1 double, lat2 double, lon2 double) -> double",
               .scalar = great_circle_distance}},
    .examples = {{"great_circle_distance(90, 0, -90, 0)", .gives = "20015.11821194711"},
                 {"great_circle_distance(91, 0, 0, 0)", .gives = "NULL"}},
};
