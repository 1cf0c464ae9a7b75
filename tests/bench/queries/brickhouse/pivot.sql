SELECT count(*), sum(steps['step0']), sum(steps['step3']), sum(steps['step7'])
FROM (SELECT visit, kiln_collect(step, cents) AS steps FROM events GROUP BY visit) visits;
