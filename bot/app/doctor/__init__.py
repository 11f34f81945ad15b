"""`turnkeeper doctor`: checks of the set-up, and a trial in a real chat."""
