"""The site: settings, routes, background workers and the commands that operate it."""
