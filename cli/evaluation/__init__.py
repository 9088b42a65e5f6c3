"""The evaluation harness: `bench` gets a suite ready, `running` goes through it, and `attempting` does one task."""
