"""The routes, their messages, and what guards them."""
