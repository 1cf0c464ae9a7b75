-- Sizes, because the libraries order the elements differently.
SELECT sum(size(kiln_intersect_array(tags, interests))),
       sum(size(kiln_array_union(tags, interests))),
       sum(size(kiln_set_difference(tags, interests)))
FROM events;
