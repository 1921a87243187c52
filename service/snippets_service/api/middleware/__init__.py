"""What holds for every request, where Starlette has nothing to do it."""
