"""Stands in for a Docker engine, as far as this project's Dockerfile needs one."""
