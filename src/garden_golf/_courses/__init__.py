"""Courses: their grades, their files, the builder and the daily."""
