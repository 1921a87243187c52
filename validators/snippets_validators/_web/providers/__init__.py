"""One file for each site that can be asked. `plan.py` says which are asked, and in what order."""
