# HiveServer2 joins the lines of an init file and splits them at each semicolon, so a statement
# has one line, and a comment starts in column 1.
instructions: |-
  Put this in $HIVE_CONF_DIR/.hiverc, which HiveServer2 and the Hive shell read as each
  session opens. '--into FILE' does that, and replaces an earlier version.
schemes: {s3: s3a}
---
-- {{name}} {{version}}, from kiln bootstrap hiverc
{{add_jars}}
{{create_functions}}
