"""Exits with 0 if Gradescope's submission_metadata.json, on standard input, says that work is late."""

import json
import sys
from datetime import datetime

metadata = json.load(sys.stdin)
# A student with an extension has a due date of their own.
owners = [user for user in metadata.get("users", []) if user.get("assignment")] or [metadata]
due = max(datetime.fromisoformat(owner["assignment"]["due_date"]) for owner in owners)
sys.exit(datetime.fromisoformat(metadata["created_at"]) <= due)
