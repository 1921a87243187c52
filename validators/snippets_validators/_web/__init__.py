"""Asks the web about words that the offline referee is not sure of.

A word becomes a *search*: a list of *probes*, each one question for one provider. Searches wait on
the *board*. One *lane* for each budget takes probes from it, in turn, and asks through its *gate*.
What comes back is a *finding*, which is cached, and *weighed* against the offline verdict.
"""
