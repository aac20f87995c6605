import "../model/page.css";
