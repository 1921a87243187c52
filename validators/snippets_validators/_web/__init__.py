"""Asks the web about words that the offline referee is not sure of.

`checker` turns a word into a *search*: a list of *probes*, each one question for one of the
`providers`. The `scheduler` picks the next probe, and a `requester` sends it within a `rate_limit`
and under a `circuit_breaker`. What comes back is a *finding*, which goes into the `cache`, and
which `merge` weighs against the offline verdict.
"""
