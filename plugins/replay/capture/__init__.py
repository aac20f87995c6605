"""Recording a script that knows nothing of us. Importing this imports no engine."""
