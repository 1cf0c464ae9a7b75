-- What `./make.sh demo` runs. Paths are relative to this folder.

CREATE TABLE employees (name string, department_id int)
ROW FORMAT DELIMITED FIELDS TERMINATED BY '\t';
LOAD DATA LOCAL INPATH 'data/employees.tsv' INTO TABLE employees;
SELECT name, to_upper(name) FROM employees;

CREATE TABLE ports (address string)
ROW FORMAT DELIMITED FIELDS TERMINATED BY '\t';
LOAD DATA LOCAL INPATH 'data/ports.tsv' INTO TABLE ports;
SELECT address, stripports(address) FROM ports;

CREATE TABLE departments (id int, name string)
ROW FORMAT DELIMITED FIELDS TERMINATED BY '\t';
LOAD DATA LOCAL INPATH 'data/departments.tsv' INTO TABLE departments;
SELECT id, name, nvl2(name, name, 'Procrastination') FROM departments;

CREATE TABLE order_items (order_id int, product_id int)
ROW FORMAT DELIMITED FIELDS TERMINATED BY '\t';
LOAD DATA LOCAL INPATH 'data/order_items.tsv' INTO TABLE order_items;
SELECT order_id, collect(product_id)
FROM order_items
GROUP BY order_id
HAVING count(*) > 1;

CREATE TABLE events (json string)
ROW FORMAT DELIMITED FIELDS TERMINATED BY '\t';
LOAD DATA LOCAL INPATH 'data/events.jsonl' INTO TABLE events;
SELECT from_json(json, 'struct<user:string,cart:array<int>,total:double>') FROM events;

SELECT name, n, array_index(split(name, ' '), n)
FROM employees LATERAL VIEW numeric_range(2) positions AS n;
