SELECT count(*), round(avg(kiln_great_circle_distance(lat, lon, 48.85D, 2.35D)))
FROM (SELECT cents % 160 - 79.5D AS lat, millis % 360 - 179.5D AS lon FROM events) places;

SELECT count(*), round(avg(2 * 6371.01D * asin(sqrt(
         pow(sin(radians(lat - 48.85D) / 2), 2)
         + cos(radians(lat)) * cos(radians(48.85D)) * pow(sin(radians(lon - 2.35D) / 2), 2)))))
FROM (SELECT cents % 160 - 79.5D AS lat, millis % 360 - 179.5D AS lon FROM events) places;
