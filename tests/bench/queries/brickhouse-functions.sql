CREATE TEMPORARY FUNCTION brickhouse_array_union AS 'brickhouse.udf.collect.ArrayUnionUDF';
CREATE TEMPORARY FUNCTION brickhouse_collect AS 'brickhouse.udf.collect.CollectUDAF';
CREATE TEMPORARY FUNCTION brickhouse_estimated_reach AS 'brickhouse.udf.sketch.EstimatedReachUDF';
CREATE TEMPORARY FUNCTION brickhouse_from_json AS 'brickhouse.udf.json.FromJsonUDF';
CREATE TEMPORARY FUNCTION brickhouse_intersect_array AS 'brickhouse.udf.collect.ArrayIntersectUDF';
CREATE TEMPORARY FUNCTION brickhouse_set_difference AS 'brickhouse.udf.collect.SetDifferenceUDF';
CREATE TEMPORARY FUNCTION brickhouse_sketch_set AS 'brickhouse.udf.sketch.SketchSetUDAF';
CREATE TEMPORARY FUNCTION brickhouse_to_json AS 'brickhouse.udf.json.ToJsonUDF';
