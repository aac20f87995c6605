"""What the tests share: throwaway sites, a file server and Chromium."""
