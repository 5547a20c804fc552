-- Deleting Runs, Threads and Workspaces, and retention.

GRANT DELETE ON runs, threads TO ambit_api;
