site_name: Models
use_directory_urls: false
theme: {name: material, font: false}
plugins: [replay]
