def stretch(length):
    """Pull a spring.

    .. replay:: /../examples/fall.py
       :id: slow
       :fps: 10

       From a docstring, :fact:`slow.drop`.
    """
