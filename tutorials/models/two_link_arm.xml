<mujoco model="two-link arm">
  <!-- -8<- [start:settings] -->
  <compiler angle="degree"/>
  <option timestep="0.002" integrator="implicitfast"/>
  <!-- -8<- [end:settings] -->

  <!-- -8<- [start:defaults] -->
  <default>
    <joint axis="0 0 1" damping="0.05"/>
    <geom type="capsule"/>
    <motor ctrlrange="-1 1"/>
  </default>
  <!-- -8<- [end:defaults] -->

  <!-- -8<- [start:tree] -->
  <worldbody>
    <geom name="floor" type="plane" size="1 1 0.1"/>
    <body name="base" pos="0 0 0.1">
      <geom name="post" type="cylinder" size="0.05 0.1"
            rgba="0.45 0.48 0.53 1"/>
      <body name="upper_arm" pos="0 0 0.11">
        <joint name="shoulder" range="-170 170"/>
        <geom name="upper_arm" fromto="0 0 0  0.3 0 0" size="0.03"
              rgba="0 0.45 0.7 1"/>
        <body name="forearm" pos="0.3 0 0">
          <joint name="elbow" range="-140 140"/>
          <geom name="forearm" fromto="0 0 0  0.25 0 0" size="0.025"
                mass="0.4" rgba="0.9 0.6 0 1"/>
          <site name="tip" pos="0.25 0 0"/>
        </body>
      </body>
    </body>
  </worldbody>
  <!-- -8<- [end:tree] -->

  <!-- -8<- [start:contact] -->
  <contact>
    <exclude body1="base" body2="upper_arm"/>
  </contact>
  <!-- -8<- [end:contact] -->

  <!-- -8<- [start:drive] -->
  <actuator>
    <motor name="shoulder" joint="shoulder" gear="2"/>
    <motor name="elbow" joint="elbow" gear="0.5"/>
  </actuator>
  <sensor>
    <framepos name="tip" objtype="site" objname="tip"/>
  </sensor>
  <keyframe>
    <key name="bent" qpos="-0.5 1.2"/>
  </keyframe>
  <!-- -8<- [end:drive] -->
</mujoco>
