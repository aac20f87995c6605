<mujoco>
  <option gravity="0 0 0" timestep="0.005"/>
  <worldbody>
    <body name="ball">
      <freejoint/>
      <geom name="ball" size="0.1" mass="2"/>
      <site name="centre" size="0.001"/>
    </body>
    <body name="target" mocap="true" pos="0 0 0.3">
      <geom type="box" size="0.05 0.05 0.05" contype="0" conaffinity="0"/>
    </body>
  </worldbody>
</mujoco>
