"""Running scripts: jobs, input tracing, freshness and executors."""
