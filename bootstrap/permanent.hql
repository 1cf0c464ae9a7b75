# Hive has no CREATE OR REPLACE FUNCTION, so each function is dropped first.
instructions: |-
  Run this once, as a user who may create functions. Call them as {{database}}.NAME.
  Then run RELOAD FUNCTION on every other HiveServer2, and open new sessions.
schemes: {s3: s3a}
---
-- {{name}} {{version}}, from kiln bootstrap permanent
CREATE DATABASE IF NOT EXISTS {{database}};
{{drop_retired_functions}}
{{create_permanent_functions}}
