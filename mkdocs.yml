site_name: mkdocs-replay
site_description: Documentation for physics simulation that runs, moves and stays true
theme:
  name: material
  font: false
  features: [navigation.tabs, navigation.sections, navigation.footer, content.code.copy]
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: white
      accent: blue
      toggle: {icon: material/weather-night, name: Switch to dark}
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: black
      accent: blue
      toggle: {icon: material/weather-sunny, name: Switch to light}
extra_css: [site.css]
plugins:
  - search
  - replay
  - mkdocstrings:
      handlers:
        python:
          paths: [plugins]
          options:
            filters: ["!^_"]
            heading_level: 3
            members_order: source
            merge_init_into_class: true
            separate_signature: true
            show_bases: false
            show_root_full_path: false
            show_root_heading: true
            show_source: false
            show_symbol_type_toc: false
markdown_extensions:
  - admonition
  - attr_list
  - md_in_html
  - toc: {permalink: true}
  - pymdownx.highlight
  - pymdownx.superfences
validation:
  anchors: warn
  omitted_files: warn
nav:
  - Home: index.md
  - Manual:
      - quick-start.md
      - sphinx.md
      - writing.md
      - existing-scripts.md
      - pybullet-viser.md
      - notebooks.md
      - reference/lesson-kit.md
      - labs.md
      - export.md
      - ci.md
      - teams.md
      - publishing.md
      - classic.md
  - Course: tutorials/index.md
  - Lessons:
      - lessons/newton-euler.md
      - lessons/ur5e.md
      - lessons/mjcf.md
  - Models:
      - models.md
      - viewer.md
      - catalogue.md
      - converting.md
  - Reference:
      - reference/options.md
      - reference/blocks.md
      - reference/command.md
      - reference/api.md
      - reference/player.md
      - reference/drawing.md
      - reference/coverage.md
      - reference/format.md
      - reference/limits.md
      - reference/trust.md
      - reference/benchmarks.md
      - reference/comparison.md
      - reference/notices.md
      - engines.md
      - contributing.md
