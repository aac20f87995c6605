site_name: Test
theme: {name: material, font: false}
plugins: [replay]
