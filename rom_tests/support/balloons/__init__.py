"""Balloons: the smallest whole mode. It is the tests' proof of the shell, and an example to copy.

In real time, a balloon drifts across the sky, and each player tries to pop it in the middle.
"""
