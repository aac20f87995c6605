<mujoco>
  <worldbody>
    <body><joint/></body>
  </worldbody>
</mujoco>
