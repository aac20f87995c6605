// MathJax is not needed here, and no page may ask another host.
