"""The worker process, which does all the slow work, and the jobs that it runs."""
