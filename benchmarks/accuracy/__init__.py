"""How often the offline referee is right, and the fitting of its weights."""
