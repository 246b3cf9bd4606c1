"""JSON Schemas, worked out from the table file's models and from the questions' signatures and results."""
