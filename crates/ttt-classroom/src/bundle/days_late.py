"""Prints how many late days had begun, from Gradescope's submission_metadata.json on standard input."""

import json
import math
import sys
from datetime import datetime, timedelta

metadata = json.load(sys.stdin)
# A student with an extension has a due date of their own.
owners = [user for user in metadata.get("users", []) if user.get("assignment")] or [metadata]
due = max(datetime.fromisoformat(owner["assignment"]["due_date"]) for owner in owners)
print(max(0, math.ceil((datetime.fromisoformat(metadata["created_at"]) - due) / timedelta(days=1))))
