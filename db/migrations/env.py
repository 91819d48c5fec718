"""Alembic runs this, on the connection that `Database` hands it."""

from alembic import context

from seedbed.db.models import Row

context.configure(context.config.attributes["connection"], target_metadata=Row.metadata, render_as_batch=True)
context.run_migrations()
