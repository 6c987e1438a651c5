"""Clearance statistics from trial tables."""
