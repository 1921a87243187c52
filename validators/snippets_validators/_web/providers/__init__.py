"""One file for each site. A new one is a `base.Provider`, listed in `registry.py`."""
