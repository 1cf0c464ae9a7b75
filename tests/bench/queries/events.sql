-- ${rows} seeded events over 30 days, about ten for each user. No two have the same time.
CREATE TABLE events STORED AS ORC TBLPROPERTIES ('orc.compress' = 'SNAPPY') AS
SELECT visit, step, user_id, millis, action, country, cents, tags, interests,
       concat('{"user_id":"', user_id, '","millis":', cast(millis AS string),
              ',"action":"', action, '","country":"', country, '","cents":', cast(cents AS string),
              ',"tags":["', concat_ws('","', tags), '"]}') AS json
FROM (
  SELECT id DIV 8 AS visit,
         concat('step', cast(id % 8 AS string)) AS step,
         concat('user-', cast(floor(rand(1) * ${rows} / 10) AS string)) AS user_id,
         1709251200000 + id * (2592000000 DIV ${rows}) AS millis,
         elt(1 + int(rand(2) * 6), 'view', 'view', 'view', 'cart', 'cart', 'pay') AS action,
         concat('c', cast(int(rand(3) * 20) AS string)) AS country,
         int(rand(4) * 100000) AS cents,
         array(elt(1 + int(rand(5) * 3), 'books', 'games', 'music'),
               elt(1 + int(rand(6) * 3), 'garden', 'kitchen', 'tools'),
               elt(1 + int(rand(7) * 3), 'cycling', 'running', 'swimming'),
               elt(1 + int(rand(8) * 3), 'coffee', 'tea', 'wine')) AS tags,
         array(elt(1 + int(rand(9) * 3), 'coffee', 'tea', 'wine'),
               elt(1 + int(rand(10) * 3), 'books', 'games', 'music'),
               elt(1 + int(rand(11) * 3), 'cycling', 'running', 'swimming'),
               elt(1 + int(rand(12) * 3), 'garden', 'kitchen', 'tools')) AS interests
  -- In blocks, because Spark holds all the rows that one call emits.
  FROM (SELECT kiln_numeric_range(0, ${rows}, 1000) AS first_id) blocks
  LATERAL VIEW kiln_numeric_range(first_id, least(first_id + 1000, ${rows})) ids AS id
) drawn;
