-- How many users got how far within a week of a view.
SELECT steps, count(*)
FROM (
  SELECT kiln_window_funnel(604800000, millis, action = 'view', action = 'cart', action = 'pay')
           AS steps
  FROM events
  GROUP BY user_id
) users
WHERE steps > 0
GROUP BY steps;

SELECT steps, count(*)
FROM (
  SELECT max(CASE WHEN p.millis IS NOT NULL THEN 3 WHEN c.millis IS NOT NULL THEN 2 ELSE 1 END)
           AS steps
  FROM events v
  LEFT JOIN events c ON c.user_id = v.user_id AND c.action = 'cart'
                    AND c.millis BETWEEN v.millis AND v.millis + 604800000
  LEFT JOIN events p ON p.user_id = v.user_id AND p.action = 'pay'
                    AND p.millis BETWEEN c.millis AND v.millis + 604800000
  WHERE v.action = 'view'
  GROUP BY v.user_id
) users
GROUP BY steps;
