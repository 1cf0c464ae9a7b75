SELECT country, kiln_estimated_reach(kiln_sketch_set(user_id)) FROM events GROUP BY country;
