SELECT sum(hash(kiln_from_json(json,
  'struct<user_id:string,millis:bigint,action:string,country:string,cents:int,tags:array<string>>')))
FROM events;

SELECT sum(hash(from_json(json,
  'struct<user_id:string,millis:bigint,action:string,country:string,cents:int,tags:array<string>>')))
FROM events;
