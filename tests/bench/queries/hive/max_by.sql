SELECT count(*), sum(hash(user_id, cents))
FROM (SELECT user_id, kiln_max_by(cents, millis) AS cents FROM events GROUP BY user_id) latest;

SELECT count(*), sum(hash(user_id, cents))
FROM (
  SELECT user_id, cents, row_number() OVER (PARTITION BY user_id ORDER BY millis DESC) AS place
  FROM events
) ranked
WHERE place = 1;
